# Make the Secrets first, with ./secrets. docs/deployment.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: nightdesk
resources:
  - namespace.yaml
  - nats.yaml
  - redis.yaml
  - services.yaml
  - gateway.yaml
  - scaling.yaml
  - network.yaml
patches:
  - path: every-service.yaml
    target: { kind: Deployment, labelSelector: tier=service }
images:
  - { name: nightdesk, newName: nightdesk, newTag: 0.1.0 }
configMapGenerator:
  - name: settings
    literals:
      - NIGHTDESK_STREAM_REPLICAS=3
      - NIGHTDESK_GRACE_SECONDS=20
  - name: gateway
    literals:
      - NIGHTDESK_HOST=0.0.0.0
      - NIGHTDESK_INIT=token
      - NIGHTDESK_PROXIES=1
  - name: nats
    files: [nats.conf, cluster.conf]
  - name: redis
    files: [redis.conf]

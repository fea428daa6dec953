apiVersion: v1
kind: Service
metadata: { name: nats }
spec:
  clusterIP: None
  # The nodes must find each other before any can be ready.
  publishNotReadyAddresses: true
  selector: { app: nats }
  ports:
    - { name: clients, port: 4222 }
    - { name: routes, port: 6222 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: nats }
spec:
  serviceName: nats
  replicas: 3
  podManagementPolicy: Parallel
  selector: { matchLabels: { app: nats } }
  template:
    metadata: { labels: { app: nats } }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: nats } }
      containers:
        - name: nats
          image: nats:2.10.27-alpine
          command: [nats-server, --config, /etc/nats/cluster.conf]
          env:
            - { name: POD_NAME, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
            - { name: PASSWORD, valueFrom: { secretKeyRef: { name: servers, key: nats } } }
            - { name: ROUTE, valueFrom: { secretKeyRef: { name: servers, key: routes } } }
            - { name: QUOTED_PASSWORD, value: '"$(PASSWORD)"' }
            - { name: QUOTED_ROUTE_PASSWORD, value: '"$(ROUTE)"' }
            - name: ROUTES
              value: >-
                ["nats://route:$(ROUTE)@nats-0.nats:6222",
                "nats://route:$(ROUTE)@nats-1.nats:6222",
                "nats://route:$(ROUTE)@nats-2.nats:6222"]
            - { name: GOMEMLIMIT, value: 900MiB }
          ports:
            - { name: clients, containerPort: 4222 }
            - { name: routes, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          # Passes once its streams have caught up, so a rollout never costs the quorum.
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 180
          readinessProbe:
            httpGet: { path: "/healthz?js-server-only=true", port: monitor }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            periodSeconds: 30
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
            - { name: log, mountPath: /data }
      volumes:
        - { name: config, configMap: { name: nats } }
  volumeClaimTemplates:
    - metadata: { name: log }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 20Gi } }
